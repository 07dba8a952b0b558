const KEEP_MS = 60_000;

/** Saves what the address holds, and resolves to the file's name. A link could not report a failure. */
export async function download(address: string): Promise<string> {
  const response = await fetch(address).catch((cause: unknown) => {
    throw new Error('The server could not be reached. Try again.', { cause });
  });
  if (!response.ok) {
    throw new Error((await response.text()) || 'Something failed on the server. Try again.');
  }
  const link = document.createElement('a');
  link.download = response.headers.get('content-disposition')?.split('"')[1] ?? '';
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
  return link.download;
}
