import { saveFile } from './save-file';

/** Saves what the address holds, and resolves to the file's name. A link could not report a failure. */
export async function download(address: string): Promise<string> {
  const response = await fetch(address).catch((cause: unknown) => {
    throw new Error('The server could not be reached. Try again.', { cause });
  });
  if (!response.ok) {
    throw new Error((await response.text()) || 'Something failed on the server. Try again.');
  }
  const name = response.headers.get('content-disposition')?.split('"')[1] ?? '';
  saveFile(name, await response.blob());
  return name;
}
