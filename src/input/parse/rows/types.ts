// What the later steps are given, whether it came as a table or as objects.

import type { Issues } from '../../check/issues.js';
import type { Cells, Entry, Heading } from '../cells/keys.js';

/** A row of a table or an object, taken apart. It may be a fighter. */
export interface Row {
  /** Where it is in the parser's argument: `[2]`, `.kay`, or `''` for a villain. */
  readonly path: string;
  readonly entries: readonly Entry[];
  /** All that it holds, under a header or not. exceljs and SheetJS leave a hole for a blank cell. */
  readonly cells: Cells;
  /** What stands over each of its cells, up to the last header. */
  readonly headings: readonly Heading[];
  /** Why its entries cannot be trusted, as when a cell has been pushed past the header. */
  readonly issues: Issues<unknown>;
  readonly isAboveHeader?: boolean;
  /** Whether nothing that is read is filled in. Only its other cells are looked at. */
  readonly isUnused?: boolean;
  /** The cell that may hold a fighter's whole line, in a row that would otherwise be unused. */
  readonly unsplitLine?: string;
}

/** A table, or a list of objects. */
export interface Sheet {
  /** Each is made when asked for, so the work can stop at 100 issues. */
  readonly rows: () => Iterable<Row>;
  /** Whether there are two or more objects, or rows below the header that are in use. */
  readonly hasSeveral: boolean;
  readonly headerPath?: string;
  /** Why no row can be read, as when there is no header. */
  readonly issues: Issues;
}
