// Reading the files that the user hands to the page, and downloads.

// A lesson's file is the largest that the program reads.
const MAX_FILE_BYTES = 4 << 20;
const MAX_TOTAL_BYTES = 64 << 20;
const MAX_ENTRIES = 10_000;

// Each result has a path, and its bytes unless it is too large or has an error.
async function read(files) {
  const results = [];
  let room = MAX_TOTAL_BYTES;
  // In a project's folder, it is the compiler's leavings that are large.
  for (const { path, file } of files.sort((a, b) => a.file.size - b.file.size)) {
    room -= file.size;
    try {
      const fits = file.size <= MAX_FILE_BYTES && room >= 0;
      results.push({ path, bytes: fits ? new Uint8Array(await file.arrayBuffer()) : undefined });
    } catch (error) {
      results.push({ path, error: String(error) });
    }
  }
  return results;
}

export const readPicked = (files) => read([...files].map((file) => ({ path: file.name, file })));

async function* children(folder) {
  const reader = folder.createReader();
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await next(); some.length > 0; some = await next()) {
    yield* some.filter((entry) => !entry.name.startsWith("."));
  }
}

export async function readDropped(transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!entries.some((entry) => entry.isDirectory)) return readPicked(transfer.files);
  const files = [];
  try {
    for (const entry of entries) {
      // It is refused whole, as one file that is too large.
      if (entries.length > MAX_ENTRIES) return [{ path: entries[0].name }];
      if (entry.isDirectory) {
        for await (const child of children(entry)) entries.push(child);
      } else {
        const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
        files.push({ path: entry.fullPath.slice(1), file });
      }
    }
  } catch (error) {
    return [{ path: entries[0].name, error: String(error) }];
  }
  return read(files);
}

// An address holds its bytes until it is revoked.
let lastDownload;

export function download(name, bytes) {
  URL.revokeObjectURL(lastDownload);
  lastDownload = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: lastDownload, download: name }).click();
}
