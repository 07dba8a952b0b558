export { default } from '@/app/_ui/loading';
