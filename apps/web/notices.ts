// The licences of the libraries that the page holds, as their packages give them.
import fs from "node:fs";
import path from "node:path";

export interface Notice {
  library: string;
  text: string;
}

function npmNotices(): Notice[] {
  const lock = JSON.parse(fs.readFileSync("apps/web/package-lock.json", "utf8")) as {
    packages: Record<string, { dev?: boolean }>;
  };
  return Object.entries(lock.packages).filter(([place, { dev }]) => place !== "" && !dev).map(([place]) => {
    const library = place.replace("node_modules/", "");
    const folder = path.join(process.env.NODE_PATH ?? "", library);
    const licence = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (licence === undefined) {
      throw new Error(`${library} has no licence file`);
    }
    return { library, text: fs.readFileSync(path.join(folder, licence), "utf8") };
  });
}

export function notices(): Notice[] {
  return npmNotices();
}
