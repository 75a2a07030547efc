// The monitor writes `catalogue.js` for the language of each request, in assets.rs.

export const tag: string;
/** Those that people read, each with its own name. */
export const languages: [tag: string, name: string][];
/** The catalogue, as Fluent text. */
export const source: string;
