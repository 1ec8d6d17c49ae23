// The licences of the libraries that the page holds, as their packages give them.
import fs from "node:fs";
import path from "node:path";

export interface Notice {
  library: string;
  text: string;
}

function read(...parts: string[]): string {
  return fs.readFileSync(path.join(...parts), "utf8");
}

function npmNotices(): Notice[] {
  const lock = JSON.parse(read("apps/web/package-lock.json")) as {
    packages: Record<string, { dev?: boolean }>;
  };
  return Object.entries(lock.packages).filter(([place, { dev }]) => place !== "" && !dev).map(([place]) => {
    const library = place.replace("node_modules/", "");
    const folder = path.join(process.env.NODE_PATH ?? "", library);
    const licence = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (licence === undefined) {
      throw new Error(`${library} has no licence file`);
    }
    return { library, text: read(folder, licence) };
  });
}

/** From a Debian copyright file: the paragraphs about the files that are built in, and the text of their licence. */
function debianNotice(file: string, licence: string): string {
  const paragraphs = read(file).split("\n\n");
  const holders = paragraphs.filter((paragraph) => /^Files:\s+(\*$|include\/)/m.test(paragraph));
  const text = paragraphs.find((paragraph) => new RegExp(`^License: +${licence}\\n `, "m").test(paragraph));
  if (text === undefined) {
    throw new Error(`${file} lacks the text of ${licence}`);
  }
  return [...new Set([...holders, text])].join("\n\n").replace(/^ \.$/gm, "");
}

function moduleNotices(): Notice[] {
  const emscripten = process.env.EMSCRIPTEN_ROOT;
  if (emscripten === undefined) {
    throw new Error("EMSCRIPTEN_ROOT must name the folder of Emscripten, whose licences go in the page");
  }
  const docs = "/usr/share/doc";
  const boost = fs.readdirSync(docs).find((name) => /^libboost[\d.]+-dev$/.test(name)) ?? "libboost-dev";
  return Object.entries({
    "SQLite": read("build/sources/sqlite3/LICENSE.md"),
    "SQLiteCpp": read("build/sources/sqlitecpp/LICENSE.txt"),
    "utf8proc": read("build/sources/utf8proc/LICENSE.md"),
    "Lua": read("build/sources/lua5.4/debian/copyright"),
    "Boost": debianNotice(`${docs}/${boost}/copyright`, "BSL-1.0"),
    "fmt": debianNotice(`${docs}/libfmt-dev/copyright`, "Expat with embedded exception"),
    "spdlog": debianNotice(`${docs}/libspdlog-dev/copyright`, "Expat"),
    "nlohmann/json": debianNotice(`${docs}/nlohmann-json3-dev/copyright`, "Expat"),
    "xxHash": debianNotice(`${docs}/libxxhash-dev/copyright`, "BSD-2-clause"),
    "fast_float": debianNotice(`${docs}/libfast-float-dev/copyright`, "Expat"),
    "Emscripten": read(emscripten, "LICENSE"),
    "musl": read(emscripten, "system/lib/libc/musl/COPYRIGHT"),
    "LLVM: libc++, libc++abi, libunwind, compiler-rt": read(emscripten, "system/lib/libcxx/LICENSE.TXT"),
  }).map(([library, text]) => ({ library, text }));
}

export function notices(): Notice[] {
  return [...moduleNotices(), ...npmNotices()];
}
