// Enters one game. The text is all there is: the board shows the position at the cursor, and a
// move on the board is written into the text. Typing therefore never waits for the monitor.

/** @import { PieceLetters, SheetDraft, SheetMove, SheetOffer } from "../types.js" */
/** @import { Sheet } from "./sheet-text.js" */
import { tag } from "../catalogue.js";
import { ownKey } from "../lib/address.js";
import { messageOf, newRequestId, post } from "../lib/api.js";
import { button, el, heading, small } from "../lib/dom.js";
import { byName, capitalised, dotted, roundName, spell } from "../lib/format.js";
import { say, words } from "../lib/words.js";
import { Component, createRef, h } from "../vendor/preact/preact.mjs";
import { checkbox, field, form, input, option, refusal, select, withValue } from "./form.js";
import { SheetBoard } from "./sheet-board.js";
import { checkSheets } from "./sheet-file.js";
import { hasTags, RESULTS, withoutClosing } from "./sheet-text.js";

/** @typedef {{ sheet: Sheet, notations: PieceLetters[], onSaved: () => void }} Props */
/** @typedef {{ text: string, letters: string, at: number | null }} Question */

const STEPS = words("ui-steps");
const RESULT_NAMES = words("ui-sheet-result");
/** @type {SheetMove[]} */
const NO_MOVES = [];

/** @extends {Component<Props>} */
export class SheetEditor extends Component {
  box = createRef();
  requestId = newRequestId();
  /** Under this key the typed text outlasts a reload, or a look at another page. */
  storeKey = `scoresheet ${this.props.sheet.gameId ?? this.props.sheet.requestId ?? this.props.sheet.tags}`;
  letters = usualLetters(this.props.notations);
  text = sessionStorage.getItem(ownKey(this.storeKey)) ?? this.firstText();
  caret = this.text.length;
  result = this.props.sheet.result;
  isFlipped = false;
  isAsking = false;
  /** The text for which the monitor wants a confirmation. */
  doubted = "";
  failure = "";
  /** @type {{ to: Question, draft: SheetDraft } | undefined} */
  answer;

  firstText() {
    const { record = [], text } = this.props.sheet;
    const moves = record.map(({ number, colour, san }) => {
      const written = spell(san, this.lettersOf(this.letters));
      return colour === "white" ? `${number}. ${written} ` : `${written} `;
    });
    return text ?? moves.join("");
  }

  /** @param {string} language */
  lettersOf(language) {
    const { notations } = this.props;
    return (notations.find((it) => it.languages.includes(language)) ?? notations[0]).letters;
  }

  /** @returns {Question} */
  question() {
    const { text, letters, caret } = this;
    const spans = caret < text.trimEnd().length ? this.answer?.draft.spans : undefined;
    return { text, letters, at: spans?.filter(([from]) => from < caret).length ?? null };
  }

  /** The monitor's reading of the text as it now stands, once that has come. */
  current() {
    return this.answer?.to.text === this.text ? this.answer.draft : undefined;
  }

  /**
   * @param {Question} question
   * @returns {Promise<SheetDraft>}
   */
  async read(question) {
    const { tags, gameId } = this.props.sheet;
    const head = hasTags(question.text) ? "" : tags;
    const body = { ...question, text: head + question.text, game_id: gameId };
    const draft = await post("scoresheets/draft", body);
    const inText = (/** @type {number[]} */ span) => span.map((it) => it - head.length);
    return { ...draft, spans: draft.spans.map(inText) };
  }

  /** One request at a time, and then again if more was typed meanwhile. */
  async refresh() {
    this.forceUpdate();
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      while (JSON.stringify(this.question()) !== JSON.stringify(this.answer?.to)) {
        const to = this.question();
        this.answer = { to, draft: await this.read(to) };
        this.failure = "";
        this.forceUpdate();
      }
    } catch (error) {
      this.failure = messageOf(error);
    }
    this.isAsking = false;
    this.forceUpdate();
  }

  componentDidMount() {
    this.write(this.text, this.caret);
    // A phone's keyboard would cover the board.
    if (matchMedia("(pointer: fine)").matches) this.box.current.focus({ preventScroll: true });
  }

  /** Takes what the typist has done. */
  onTyped = () => {
    const { value, selectionEnd } = this.box.current;
    if (value !== this.text) sessionStorage.setItem(ownKey(this.storeKey), value);
    [this.text, this.caret] = [value, selectionEnd];
    this.refresh();
  };

  /**
   * @param {string} text
   * @param {number} caret
   */
  write(text, caret) {
    this.box.current.value = text;
    this.box.current.setSelectionRange(caret, caret);
    this.onTyped();
  }

  /** @param {SheetMove} move */
  name = ({ san }) => spell(san, this.lettersOf(this.answer?.draft.letters ?? this.letters));

  /** Puts a move in the place of the word after the cursor, or at the end. */
  play = (/** @type {SheetMove} */ move) => {
    const draft = this.current();
    if (!draft) return;
    const [word, span] = [this.name(move), draft.spans[draft.at]];
    if (span) return this.write(spliced(this.text, span, word), span[0] + word.length);
    const { moves, closing } = withoutClosing(this.text);
    const number = move.label.includes("...") ? "" : move.label;
    const text = `${moves} ${number}${word} `.trimStart();
    this.write(text + closing, text.length);
  };

  /** @param {SheetOffer} offer */
  accept({ index, is_missing, played }) {
    const span = this.current()?.spans[index];
    if (!span) return;
    const word = this.name(played);
    const text = is_missing
      ? spliced(this.text, [span[0], span[0]], `${word} `)
      : spliced(this.text, span, word);
    this.write(text, text.length);
    if (matchMedia("(pointer: fine)").matches) this.box.current.focus();
  }

  /** @param {number} plies */
  show(plies) {
    const spans = this.current()?.spans ?? [];
    this.write(this.text, plies <= 0 ? 0 : (spans[plies - 1]?.[1] ?? this.text.length));
  }

  /** Drops the move on the board, with all that follow it. */
  takeBack() {
    const draft = this.current();
    if (!draft?.at) return;
    const kept = this.text.slice(0, draft.spans[draft.at - 1][0]).replace(/\d+\.+\s*$/, "");
    this.write(kept, kept.length);
  }

  /** @param {string} language The legal moves are written again in its letters. */
  useLetters(language) {
    const { plies = [], spans = [] } = this.current() ?? {};
    const letters = this.lettersOf(language);
    const respelled = (/** @type {string} */ text, /** @type {number} */ index) =>
      spliced(text, spans[index], spell(plies[index].san, letters));
    // Where the letters were in doubt, the choice says how the text is to be read.
    const indexes = this.current()?.doubt ? [] : [...plies.keys()];
    const text = indexes.reduceRight(respelled, this.text);
    this.letters = language;
    localStorage.setItem("letters", language);
    this.write(text, text.length);
  }

  /** @param {import("./form.js").Answers} answers */
  async save({ reason, confirmed }) {
    const { gameId } = this.props.sheet;
    const { text } = this;
    const draft = await this.read(this.question());
    const fault = draft.fault ?? draft.doubt;
    if (fault) throw new Error(fault);
    const closed = () => `${withoutClosing(draft.pgn).moves}\n${this.result || "*"}`;
    const pgn = draft.result ? draft.pgn : closed();
    const [{ state, message }] = await checkSheets(pgn, gameId);
    const isConfirmed = Boolean(confirmed) && this.doubted === text;
    if (state === "doubtful" && !isConfirmed) {
      this.doubted = text;
      this.forceUpdate();
      throw new Error(message ?? "");
    }
    const action = { kind: "scoresheet", pgn, game_id: gameId, confirmed: isConfirmed };
    await post("actions", { action, reason, request_id: this.requestId });
    sessionStorage.removeItem(ownKey(this.storeKey));
    this.props.onSaved();
  }

  /** @param {SheetDraft} draft */
  boardCard({ fen, plies, spans, at, legal }) {
    const last = plies[at - 1];
    const flip = () => {
      this.isFlipped = !this.isFlipped;
      this.forceUpdate();
    };
    /** @type {[sign: string, label: string, action: () => void][]} */
    const steps = [
      ["«", STEPS.first, () => this.show(0)],
      ["‹", STEPS.previous, () => this.show(at - 1)],
      ["›", STEPS.next, () => this.show(at + 1)],
      ["»", STEPS.last, () => this.show(Infinity)],
      [STEPS["flip-short"], STEPS.flip, flip],
    ];
    const { isFlipped, name, play } = this;
    const board = { fen, last, legal: this.current() ? legal : NO_MOVES, isFlipped, name, play };
    const buttons = steps.map(([sign, label, onClick]) =>
      el("button", { type: "button", "aria-label": label, onClick }, sign),
    );
    const shown = last ? last.label + name(last) : say("ui-first-position");
    const dropping = at < spans.length ? "ui-sheet-cut" : "ui-sheet-take-back";
    return [
      h(SheetBoard, board),
      el(
        "div",
        "row apart",
        el("p", "sheet-move", shown),
        at > 0 && button(dropping, () => this.takeBack()),
      ),
      el("div", "row steps", buttons),
    ];
  }

  /** @param {SheetDraft} draft */
  verdict({ fault, doubt, offers, plies }) {
    const note = doubt && el("p", "caution", say("ui-sheet-choose-letters", { doubt }));
    if (!fault) return [note, small(say("ui-sheet-legal", { moves: Math.ceil(plies.length / 2) }))];
    const buttons = offers.map((offer) => {
      const move = offer.played.label + this.name(offer.played);
      const label = words("ui-sheet-offer", { move, is_missing: offer.is_missing });
      return button(label, () => this.accept(offer));
    });
    return [
      el("p", "complaint", capitalised(fault)),
      offers.length > 0 && small(say("ui-sheet-offers", { stops_at: offers[0].stops_at })),
      el("div", "row sheet-offers", buttons),
    ];
  }

  fields() {
    const draft = this.answer?.draft;
    const onKeyDown = (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.box.current.form.requestSubmit();
    };
    const { onTyped } = this;
    const moves = el("textarea", {
      ...{ ref: this.box, name: "moves", rows: 7, required: true },
      ...{ spellcheck: false, autocapitalize: "none", autocomplete: "off", autocorrect: false },
      ...{ onInput: onTyped, onKeyUp: onTyped, onClick: onTyped, onKeyDown },
    });
    const written = draft?.result && RESULTS[draft.result];
    const results = Object.entries(RESULTS).map(([name, it]) => option(it, RESULT_NAMES[name]));
    const result = select("ui-sheet-result", "result", [option("", RESULT_NAMES.none), results], {
      value: draft?.result ? (written ?? "") : this.result,
      disabled: Boolean(draft?.result),
      onChange: withValue((value) => Object.assign(this, { result: value })),
    });
    const languages = [...this.props.notations]
      .sort((a, b) => byName(a.name, b.name))
      .map((it) =>
        option(
          it.languages[0],
          say("ui-sheet-letters-of", { language: it.name, letters: it.letters.join(" ") }),
        ),
      );
    const letters = select("ui-sheet-letters", "letters", languages, {
      value: draft?.doubt ? "" : (draft?.letters ?? this.letters),
      onChange: withValue((value) => this.useLetters(value)),
    });
    const reason = { required: true, defaultValue: say("ui-sheet-reason") };
    return [
      field("ui-sheet-text", moves),
      el("div", { class: "sheet-verdict", role: "status" }, draft && this.verdict(draft)),
      refusal(this.failure),
      el("div", "sheet-pairing", result, letters),
      input("ui-reason", "reason", reason),
      this.text && this.doubted === this.text && checkbox("ui-sheet-right", "confirmed"),
    ];
  }

  render() {
    const { title, round, record } = this.props.sheet;
    const draft = this.answer?.draft;
    const restart = () => this.write(this.firstText(), this.firstText().length);
    const others = [
      this.text !== this.firstText() && button("ui-sheet-restart", restart),
      el("a", { href: "/scoresheets", class: "onward" }, say("ui-sheet-all")),
    ];
    const origin = Boolean(record?.length) && say("ui-sheet-from-record");
    const entry = form("ui-sheet-save", this.fields(), (it) => this.save(it), others);
    return [
      el("div", "game-top", heading({ text: title, note: dotted(roundName(round), origin) })),
      el(
        "div",
        "game sheet",
        el("section", "card stepper", draft && this.boardCard(draft)),
        el("section", "card", entry),
      ),
    ];
  }
}

/**
 * The language that was chosen last, or else the page's. English may stand in for the browser's.
 * @param {PieceLetters[]} notations
 */
function usualLetters(notations) {
  const wanted =
    localStorage.getItem("letters") ?? (tag === "en" ? navigator.language : tag).split("-")[0];
  return (notations.find((it) => it.languages.includes(wanted)) ?? notations[0]).languages[0];
}

/**
 * @param {string} text
 * @param {number[]} span
 * @param {string} word
 */
function spliced(text, [from, to], word) {
  return text.slice(0, from) + word + text.slice(to);
}
