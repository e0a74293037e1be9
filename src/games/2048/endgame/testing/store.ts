import type { EndgameStore } from '../checkpoints.ts';

/** A store whose files a test can look at and spoil. */
export function memoryStore(
  freeBytes = Infinity,
): EndgameStore & { files: Map<string, Uint8Array> } {
  const files = new Map<string, Uint8Array>();
  return {
    files,
    read: async (name) => files.get(name),
    write: async (name, bytes) => void files.set(name, bytes),
    remove: async (name) => void files.delete(name),
    list: async () => [...files.keys()],
    sizeOf: async (name) => files.get(name)?.length ?? 0,
    freeBytes: async () => freeBytes,
  };
}
