/** Where each face lies in its package. The build copies these files beside the bundles. */
export const FONT_FILES = {
  text: 'dejavu-fonts-ttf/ttf/DejaVuSerifCondensed.ttf',
  label: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf',
  heading: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf',
  code: 'dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf',
  boldCode: 'dejavu-fonts-ttf/ttf/DejaVuSansMono-Bold.ttf',
  math: 'katex/dist/fonts/KaTeX_Main-Regular.ttf',
  variable: 'katex/dist/fonts/KaTeX_Math-Italic.ttf',
};
