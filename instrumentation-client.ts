/** Next runs this in the browser before any page. */
import { config } from 'zod/v4/core';

// Or zod would try `new Function`, which the content security policy forbids.
config({ jitless: true });
