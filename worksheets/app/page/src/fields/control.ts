import type { Field, Value } from "../catalogue";
import type { Files, Wording } from "../engine/protocol";
import type { NamedFile } from "../state/values";

/** What every kind of field is given. */
export interface Control {
  field: Field;
  value: Value | undefined;
  /** `undefined` goes back to the usual value. */
  onChange: (value: Value | undefined) => void;
  files: Files;
  onFile: (file: NamedFile) => void;
  /** What the sheet has while the field is empty. */
  usual?: string | undefined;
  /** The usual sentences, for the fields that reword them. */
  wordings: Wording[];
  /** Ties an input to its label, hint and problem. */
  link: { id: string; "aria-describedby": string; "aria-invalid": boolean };
}
