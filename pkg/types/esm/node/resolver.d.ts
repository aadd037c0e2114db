import type { Handoff, RecordInput } from "../lib/handoff.js";
import type { Failure, ForgeChoice, Host, Layout, Options, Shell } from "../lib/types.generated.js";
import { type OpenOptions, type ShowOptions, type WriteOptions } from "./options.js";
import { type Roots } from "./root.js";
/** Everything that one call needs: the project's root, the record's path if any, the options and a host. */
export interface ResolvedProject {
    root: string;
    path: string | null;
    options: Options;
    host: Host;
}
type CallOptions = ShowOptions & WriteOptions;
/** Asks the core where a record is. */
type Finder = (options: Options, host: Host) => Promise<Layout | Failure>;
export declare class ProjectResolver {
    #private;
    readonly handoff: Handoff;
    /** The folder that was opened. */
    readonly dir: string;
    readonly roots: Roots;
    readonly timeoutMs: number;
    constructor(handoff: Handoff, dir: string, options: OpenOptions, packageDir: string | null);
    /** Returns a resolver for another project, whose printed commands still run in this caller's folder. */
    at(dir: string): ProjectResolver;
    /** Returns a resolver for a caller that has itself moved to another folder. */
    movedTo(dir: string): ProjectResolver;
    contains(path: string): boolean;
    locate(target: string | undefined, options: CallOptions): Promise<ResolvedProject | Failure>;
    /** The other projects in a folder. Where git cannot list them there are none, and the verb says what is wrong. */
    packages(folder?: string): Promise<Roots[]>;
    /** A folder's path for a printed command. */
    spell(folder: string): string;
    find(roots: Roots, { full, dryRun, live, resume }: CallOptions, finder?: Finder): Promise<ResolvedProject | Failure>;
    host(roots: Roots, forge: ForgeChoice): Host;
    shell({ root, top }: Roots): Shell;
    /**
     * Makes a path absolute. Symbolic links among its folders are followed, but one in the last component is
     * left for the code that reads the file to check. A file that the main worktree shares is named as if it
     * were here.
     */
    absolute(path: string): string;
}
export declare function read({ root, path, options }: ResolvedProject): RecordInput;
export declare function isPath(target: string): boolean;
export declare function named(target: string): string;
/** The user's callbacks may be methods of a class, so they are looked up and not copied. */
export declare function overridden(host: Host, own?: Host): Host;
export {};
