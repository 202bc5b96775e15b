import * as z from 'zod/mini';

export const roleSchema = z.enum(['specialist', 'reviewer', 'architect']);
