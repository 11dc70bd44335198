import { readSheet } from 'read-excel-file/node';
import { ROOT } from './compile.js';

/** The rows of one sheet of a file in `workbooks/`. */
export const workbook = (name, sheet) =>
  readSheet(`${ROOT}test/built/workbooks/${name}.xlsx`, sheet);
