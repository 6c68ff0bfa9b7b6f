import { generate } from "sudokit";

onmessage = ({ data: seed }) => postMessage(String(generate({ seed })));
