import type { Browser } from '@playwright/test';

const MARK = 'Blocked by the policy:';

/** The event fires even where the console stays silent, as for an `eval` whose failure is caught. */
function reportViolations(mark: string) {
  addEventListener('securitypolicyviolation', (event) => {
    const { effectiveDirective, blockedURI, documentURI, sourceFile, lineNumber } = event;
    console.log(mark, effectiveDirective, blockedURI, documentURI, `${sourceFile}:${lineNumber}`);
  });
}

/** Hears of violations of the content security policy in every context that the browser opens. */
export class PolicyWatch {
  readonly violations: string[] = [];

  constructor(browser: Browser) {
    browser.on('context', (context) => {
      void context.addInitScript(reportViolations, MARK);
      context.on('console', (message) => {
        if (message.text().startsWith(MARK)) this.violations.push(message.text());
      });
    });
  }
}
