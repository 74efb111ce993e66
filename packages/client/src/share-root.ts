import { isLoopback, type Hello } from '@moropinzee/protocol';

/** The home page's address as other people must type it, given the one that this client used. */
export function shareRoot(server: string, hello: Hello | null): string {
  if (hello?.publicUrl) return hello.publicUrl;
  const url = new URL(server);
  if (hello?.networkHost && isLoopback(url.hostname)) url.hostname = hello.networkHost;
  return url.href.endsWith('/') ? url.href : `${url.href}/`;
}
