// Colours for the marks of a map. They only help the eye: the engine alone reads the map.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

/** The first that matches at a place is taken. A word has no colour, and keeps the digits in it from having one. */
const marks: [RegExp, string | null][] = [
  [/^(#|\x2f\x2f).*/, "comment"],
  [/^"[^"]*"/, null],
  [/^(\+|->|→)/, "operator"],
  [/^\d+(?![\p{L}\d])/u, "number"],
  [/^[\p{L}\d_]+/u, null],
  [/^[^]/, null],
];

export const mapColours = [
  StreamLanguage.define({ token: (stream) => marks.find(([pattern]) => stream.match(pattern))?.[1] ?? null }),
  syntaxHighlighting(HighlightStyle.define([
    { tag: tags.operator, class: "map-sign" },
    { tag: tags.number, class: "map-number" },
    { tag: tags.comment, class: "map-comment" },
  ])),
];
