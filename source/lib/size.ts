/** An area of the terminal, in cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}
