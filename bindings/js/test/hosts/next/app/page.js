import { generate } from "sudokit";

export const dynamic = "force-dynamic";

export default function OnTheServer() {
  return <output>{String(generate({ seed: 1 }))}</output>;
}
