import { addresses } from "./addresses.ts";
import { assignments } from "./assignments.ts";
import { commands } from "./commands.ts";
import { secretData } from "./manifests.ts";
import { phrases } from "./phrases.ts";
import { privateKeys } from "./private-keys.ts";
import { randomValues } from "./random-values.ts";
import { finderOf } from "./shape.ts";
import { tokens } from "./tokens.ts";

const shapes = [...tokens, ...addresses, ...commands, ...phrases].map(finderOf);
/** Of two finders that see one secret, the earlier names its kind. */
export const FINDERS = [privateKeys, ...shapes, assignments, secretData, randomValues];
