'use client';
import { Moon, Sun } from 'lucide-react';
import { useTheme } from 'next-themes';
import type { ReactNode } from 'react';
import { Button } from './button';

export function ThemeToggle(): ReactNode {
  const { resolvedTheme, systemTheme, setTheme } = useTheme();
  function toggle(): void {
    const other = resolvedTheme === 'dark' ? 'light' : 'dark';
    setTheme(other === systemTheme ? 'system' : other);
  }
  return (
    <Button className="button-quiet px-2 sm:px-3" onClick={toggle}>
      <Moon className="size-4 dark:hidden" />
      <span className="sr-only dark:hidden">Use the dark theme</span>
      <Sun className="hidden size-4 dark:block" />
      <span className="sr-only hidden dark:block">Use the light theme</span>
    </Button>
  );
}
