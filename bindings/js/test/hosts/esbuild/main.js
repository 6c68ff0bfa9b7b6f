import { generate } from "sudokit";

const puzzle = String(generate({ seed: 1 }));
if (globalThis.document) document.body.innerHTML = `<output>${puzzle}</output>`;
else console.log(puzzle);
