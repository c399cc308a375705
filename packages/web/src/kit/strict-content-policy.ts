import { z } from 'zod';

// The server's content security policy forbids the generated code that zod would otherwise try.
z.config({ jitless: true });
