"use client";

import { useEffect, useState } from "react";
import { generate } from "sudokit";

export default function InTheBrowser() {
  const [seed, setSeed] = useState(0);
  useEffect(() => setSeed(1), []);
  const Tag = seed === 0 ? "p" : "output";
  return <Tag>{String(generate({ seed }))}</Tag>;
}
