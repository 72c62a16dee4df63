// node messages.js ALL.c KEPT.c OBJECT...: writes the table of Korean messages again, with only
// those whose English stands in one of the objects. The rest belong to the command.
import { readFileSync, writeFileSync } from "node:fs";

const SEPARATOR = ' "\\0"';

/** @param {string} literals C strings, which JSON can read too. */
const textOf = (literals) =>
    (literals.match(/"(\\.|[^"\\])*"/g) ?? []).map((literal) => JSON.parse(literal)).join("");

const [allPath, keptPath, ...objects] = process.argv.slice(2);
const code = Buffer.concat(objects.map((path) => readFileSync(path)));
const [head, table] = readFileSync(allPath, "utf8").split(/(?<=\[\] =)/);
const parts = table.split(SEPARATOR);
let kept = "";
for (let i = 0; i + 1 < parts.length; i += 2)
    if (code.includes(textOf(parts[i]))) kept += parts[i] + SEPARATOR + parts[i + 1] + SEPARATOR;
writeFileSync(keptPath, `${head}${kept};\n`);
