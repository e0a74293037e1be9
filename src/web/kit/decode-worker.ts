// The script of the worker that decoder.ts starts.
import { expose } from 'comlink';
import { decodeDocument, decodeText } from '#core/decode';
import { carryInputErrors } from '#core/worker-errors';

const decoder = { decodeText, decodeDocument };

export type Decoder = typeof decoder;

carryInputErrors();
expose(decoder);
