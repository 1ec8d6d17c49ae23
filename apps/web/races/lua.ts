// Lua's colours, which are the theme's and so suit both light and dark.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { tags } from "@lezer/highlight";

export const luaColours = [
  StreamLanguage.define(lua),
  syntaxHighlighting(HighlightStyle.define([
    { tag: tags.keyword, color: "var(--own)", fontWeight: "600" },
    { tag: tags.string, color: "var(--ally)" },
    { tag: tags.number, color: "var(--enemy)" },
    { tag: tags.standard(tags.variableName), color: "var(--other)" },
    { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
  ])),
];
