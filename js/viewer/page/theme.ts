import { createContext } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export type Theme = "light" | "dark";

export const ThemeContext = createContext<Theme>("light");

const DARK = matchMedia("(prefers-color-scheme: dark)");

/** The theme of the editor around the page, or else the system's, until the reader switches. */
export function useOwnTheme(): [Theme, () => void] {
  const [isSystemDark, setSystemDark] = useState(isDarkAround);
  const [isSwitched, setSwitched] = useState(() => storage()?.getItem("switched") === "true");
  const theme = isSystemDark !== isSwitched ? "dark" : "light";
  useEffect(() => {
    const follow = (): void => setSystemDark(isDarkAround());
    DARK.addEventListener("change", follow);
    new MutationObserver(follow).observe(document.body, { attributeFilter: ["data-vscode-theme-kind"] });
    follow();
  }, []);
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme;
    storage()?.setItem("switched", String(isSwitched));
  }, [theme, isSwitched]);
  return [theme, () => setSwitched(!isSwitched)];
}

function isDarkAround(): boolean {
  const kind = document.body.dataset.vscodeThemeKind;
  return kind ? !kind.endsWith("light") : DARK.matches;
}

/** A sandboxed page throws as soon as it reads `sessionStorage`. */
function storage(): Storage | null {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}
