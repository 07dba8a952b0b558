import { requiring } from '@/app/_lib/server';
import { loadAttempt } from './load';

export default requiring(loadAttempt);
