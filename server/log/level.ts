import { z } from 'zod';

const LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export const levelSchema = z.enum(LEVELS, `must be one of ${LEVELS.join(', ')}`);
