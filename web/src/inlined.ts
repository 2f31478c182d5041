// Reads the files that the build writes into a script, as base64.

interface Decoders {
  Uint8Array: { fromBase64?(base64: string): Uint8Array<ArrayBuffer> };
  Buffer?: { from(text: string, encoding: "base64"): Uint8Array };
}

/** The loop takes longer than most answers do, so a decoder that is built in comes first. */
export function inlinedBytes(base64: string): ArrayBuffer {
  const { Uint8Array: newer, Buffer: inNode } = globalThis as Decoders;
  if (newer.fromBase64) return newer.fromBase64(base64).buffer;
  // A short Buffer lies inside a pool, and has to be copied out.
  if (inNode) return new Uint8Array(inNode.from(base64, "base64")).buffer;
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes.buffer;
}

export async function compileInlined(base64: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(inlinedBytes(base64));
}
