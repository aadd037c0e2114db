import { createContext } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export type Theme = "light" | "dark";

export const ThemeContext = createContext<Theme>("light");

const DARK = matchMedia("(prefers-color-scheme: dark)");

/** The system's theme, until the reader switches. */
export function useOwnTheme(): [Theme, () => void] {
  const [isSystemDark, setSystemDark] = useState(DARK.matches);
  const [isSwitched, setSwitched] = useState(() => storage()?.getItem("switched") === "true");
  const theme = isSystemDark !== isSwitched ? "dark" : "light";
  useEffect(() => DARK.addEventListener("change", ({ matches }) => setSystemDark(matches)), []);
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme;
    storage()?.setItem("switched", String(isSwitched));
  }, [theme, isSwitched]);
  return [theme, () => setSwitched(!isSwitched)];
}

/** A sandboxed page may not even ask for it. */
function storage(): Storage | null {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}
