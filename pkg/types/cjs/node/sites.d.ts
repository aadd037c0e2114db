import type { Handoff, RecordInput } from "../lib/handoff.js";
import type { Failure, ForgeChoice, Host, Layout, Options, Shell } from "../lib/types.generated.js";
import { type OpenOptions, type ShowOptions, type WriteOptions } from "./options.js";
import { type Roots } from "./root.js";
/** One record's project, ready for a call. */
export interface Site {
    root: string;
    path: string | null;
    options: Options;
    host: Host;
}
type CallOptions = ShowOptions & WriteOptions;
/** Asks the core where a record is. */
type Finder = (options: Options, host: Host) => Promise<Layout | Failure>;
export declare class Sites {
    #private;
    readonly handoff: Handoff;
    /** The folder that was opened. */
    readonly dir: string;
    readonly roots: Roots;
    readonly timeoutMs: number;
    constructor(handoff: Handoff, dir: string, options: OpenOptions, packageDir: string | null);
    /** The same caller, in another project. */
    at(dir: string): Sites;
    contains(path: string): boolean;
    locate(target: string | undefined, options: CallOptions): Promise<Site | Failure>;
    find(roots: Roots, { full, dryRun, live, resume }: CallOptions, finder?: Finder): Promise<Site | Failure>;
    host(roots: Roots, forge: ForgeChoice): Host;
    shell({ root, top }: Roots): Shell;
    /**
     * Links among the folders are followed. One in the last place is the reader's to judge. A file that
     * the main worktree shares is named as if it were here.
     */
    absolute(path: string): string;
}
export declare function read({ root, path, options }: Site): RecordInput;
export declare function isPath(target: string): boolean;
export declare function named(target: string): string;
/** The user's callbacks may be methods of a class, so they are looked up and not copied. */
export declare function overridden(host: Host, own?: Host): Host;
export {};
