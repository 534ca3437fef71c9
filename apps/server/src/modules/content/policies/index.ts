import { DISPUTES } from './disputes';
import { POSTING } from './posting';
import { PRIVACY } from './privacy';
import { RULES } from './rules';
import { SAFETY } from './safety';
import { TERMS } from './terms';

/** In the order in which they are listed. */
export const POLICIES = [SAFETY, POSTING, RULES, TERMS, PRIVACY, DISPUTES];
