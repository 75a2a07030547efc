//! What a column holds, by its heading.

use crate::game::Speed;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Name,
    FamilyName,
    GivenName,
    FideId,
    /// Headed only `FIDE`: an id or a rating, as its size shows.
    Fide,
    Standard,
    Rapid,
    Blitz,
    /// A rating of no stated kind.
    Rating,
    National,
    Birth,
    Title,
    Team,
    Club,
    Section,
    Aliases,
}

/// Headings in lower-case ASCII, without spaces or punctuation. They are those of chess-results
/// and Swiss-Manager in the commoner languages, and what people type.
const HEADINGS: [(Column, &str); Column::COUNT] = [
    (
        Column::Name,
        "name names player players playername fullname participant entrant spieler spielername teilnehmer nom nomprenom joueur nombre jugador nombreyapellidos apellidosynombre nome giocatore jogador naam speler navn namn nimi nev jmeno meno ime isim adsoyad nume numeprenume nazwiskoimie imieinazwisko zawodnik imia fio igrok uchastnik onomateponumo lastnamefirstname surnamename namevorname",
    ),
    (
        Column::FamilyName,
        "lastname last surname familyname nachname familienname nomdefamille apellido apellidos cognome sobrenome achternaam etternavn efternamn nazwisko prijmeni prezime soyad familiia",
    ),
    (
        Column::GivenName,
        "firstname first givenname forename vorname prenom voornaam fornavn fornamn imie",
    ),
    (
        Column::FideId,
        "fideid idfide fideno fidenr fidenumber fidenummer fidecode codefide codigofide kodfide fideident identfide idnumber fin",
    ),
    (Column::Fide, "fide"),
    (
        Column::Standard,
        "rtgi eloi irtg rtgint eloint intrating intelo fiderating ratingfide fideelo elofide fidertg rtgfide standard standardrating ratingstandard standardelo std stdrating srtng classical classicalrating fidestandard",
    ),
    (
        Column::Rapid,
        "rapid rapidrating ratingrapid rapidelo elorapid rapidrtg rtgrapid rrtng rpd rapide rapido schnellschach fiderapid",
    ),
    (
        Column::Blitz,
        "blitz blitzrating ratingblitz blitzelo eloblitz blitzrtg rtgblitz brtng blz fideblitz",
    ),
    (
        Column::Rating,
        "rating ratings rtg rtng rat elo elorating elozahl wertung twz classement reit reiting rejting",
    ),
    (
        Column::National,
        "rtgn elon nrtg rtgnat elonat natrating nationalrating ratingnational natelo dwz nwz ecf uscf",
    ),
    (
        Column::Birth,
        "birthyear yearofbirth yob born birth birthday bday birthdate dateofbirth dob byear year geburtsjahr geburtsdatum geb gebjahr jahrgang naissance datedenaissance nele nacimiento fechadenacimiento nascita nascimento geboortejaar fodt rokurodzenia godrozhdeniia",
    ),
    (
        Column::Title,
        "title tit fidetitle titel titre titulo titolo tytul titul zvanie",
    ),
    (
        Column::Team,
        "team teamname mannschaft equipe equipo squadra druzyna komanda lag",
    ),
    (
        Column::Club,
        "club clubcity verein vereinort clubville clubciudad clube clubecidade klub klubb klubgorod",
    ),
    (
        Column::Section,
        "section group gr grp gruppe groupe grupo gruppo groep grupa gruppa",
    ),
    (
        Column::Aliases,
        "alias aliases aka alsoknownas feedname othernames",
    ),
];

impl Column {
    pub const COUNT: usize = Self::Aliases as usize + 1;

    pub fn headed(heading: &str) -> Option<Self> {
        let find = |text: &str| {
            let mut folded = deunicode::deunicode(text).to_ascii_lowercase();
            folded.retain(|c| c.is_ascii_alphanumeric());
            let known = HEADINGS
                .iter()
                .find(|(_, headings)| headings.split(' ').any(|known| known == folded));
            known.map(|(column, _)| *column)
        };
        // `Rating (rapid)` is known whole; of `Rating (March)`, only the start.
        let heading = Some(heading).filter(|text| text.len() <= 80 && !text.is_empty())?;
        find(heading).or_else(|| find(heading.split_once(['(', '['])?.0))
    }

    pub fn of_speed(speed: Speed) -> Self {
        match speed {
            Speed::Classical => Self::Standard,
            Speed::Rapid => Self::Rapid,
            Speed::Blitz => Self::Blitz,
        }
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::FamilyName)
    }

    pub fn is_rating(self) -> bool {
        matches!(
            self,
            Self::Fide | Self::Standard | Self::Rapid | Self::Blitz | Self::Rating
        )
    }
}
