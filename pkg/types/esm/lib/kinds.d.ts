import type * as types from "./types.generated.js";
import type { Kinds } from "./types.generated.js";
/** What `set` takes for a kind of record, or for any. */
export type Change<Kind extends types.Kind = types.Kind> = Kinds[Kind]["change"];
/** An answer that is known to be about a record of this kind. */
export type About<Answer, Kind extends types.Kind> = Answer & {
    record: {
        kind: Kind;
    };
    state?: Kinds[Kind]["state"];
};
/** Narrows an answer and its `state`, which TypeScript cannot do from `record.kind` alone. */
export declare function hasKind<Answer extends object, Kind extends types.Kind>(answer: Answer, kind: Kind): answer is About<Extract<Answer, {
    resolution: unknown;
}>, Kind>;
