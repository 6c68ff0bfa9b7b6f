// The build bundles this module by itself, with the deflated WebAssembly in Base64 for `PACKED`.

import { inflateSync } from "fflate";

declare const PACKED: string;

export function unpack(): BufferSource {
  const text = atob(PACKED);
  const bytes = new Uint8Array(text.length);
  for (let nth = 0; nth < text.length; nth++) bytes[nth] = text.charCodeAt(nth);
  return inflateSync(bytes);
}
