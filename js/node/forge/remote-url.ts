// Reads where a remote's URL leads.

import { isOnPath, run } from "../process.js";

const SSH_TIMEOUT_MS = 3_000;

export interface Address {
  /** The scheme and host of the web site that it would be on. */
  origin: string;
  /** For SSH, this has no port. */
  host: string;
  path: string;
  isSsh: boolean;
}

export function addressOf(remoteUrl: string): Address | null {
  const url = toUrl(remoteUrl.includes("://") ? remoteUrl : `ssh://${remoteUrl.replace(/:\/?/, "/")}`);
  const [, path] = /^\/((?:[\w.-]+\/)+[\w.-]+?)(?:\.git)?\/?$/.exec(url?.pathname ?? "") ?? [];
  // With no colon it is a path on this machine.
  if (!url?.hostname || path === undefined || !remoteUrl.includes(":")) return null;
  const isSsh = !url.protocol.startsWith("http");
  return { ...siteOf(isSsh ? `https://${url.hostname}` : url.origin), path, isSsh };
}

/** Takes a host's name or its web address, as users write either in their settings. */
export function siteOf(name: string): Pick<Address, "origin" | "host"> {
  const url = toUrl(name.includes("://") ? name : `https://${name}`);
  const host = (url?.host ?? "").replace(/^(ssh|altssh|www)\.(?=git(hub|lab)\.com$)/, "");
  // Plain HTTP is allowed only on this machine, so that a token never crosses a network in the clear.
  const isPlain = url?.protocol === "http:" && ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname);
  return { origin: `${isPlain ? "http" : "https"}://${host}`, host };
}

/** The address with the real host in place of an alias from the user's SSH configuration. This connects to nothing. */
export async function behindAlias(address: Address, cwd: string): Promise<Address> {
  if (!address.isSsh || address.host.startsWith("-") || !isOnPath("ssh")) return address;
  const options = { cwd, env: process.env, timeoutMs: SSH_TIMEOUT_MS };
  const settings = await run("ssh", ["-G", address.host], options).then(
    ({ stdout }) => stdout.toString(),
    () => "",
  );
  const [, hostname] = /^hostname (\S+)/m.exec(settings) ?? [];
  return hostname === undefined ? address : { ...address, ...siteOf(hostname) };
}

function toUrl(text: string): URL | null {
  return URL.canParse(text) ? new URL(text) : null;
}
