export declare const CONFIG_FILE = ".handoff.yaml";
export interface Roots {
    /** The project's folder. */
    root: string;
    /** The top of the git work tree, or null outside one. */
    top: string | null;
}
/** The root is the nearest folder with a configuration, else the top of the work tree, else `fallback`. */
export declare function findRoots(dir: string, fallback?: string): Roots;
/** A path for a printed command that runs in `from`: relative, unless the absolute one is shorter. */
export declare function spell(path: string, from: string): string;
/** The scripts of the nearest package.json. */
export declare function scriptsAt(dir: string): Record<string, unknown>;
