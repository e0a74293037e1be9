// What every kernel's loader needs. The build writes each kernel into a module, as base64.

/** WebAssembly's memory comes in pages of this size. */
const PAGE_BYTES = 65_536;

export function pagesHolding(bytes: number): number {
  return Math.ceil(bytes / PAGE_BYTES);
}

export function compile(base64: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
}
