export { default } from '@/app/_ui/outside-exams';
