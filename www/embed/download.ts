/** A response that has the file, or an error that names it. */
export async function download(address: string): Promise<Response> {
  const response = await fetch(address).catch(() => undefined);
  if (response?.ok) return response;
  const reason = response ? `the server answered ${response.status}` : "it is blocked or offline";
  throw new Error(`could not load ${address}: ${reason}`);
}
