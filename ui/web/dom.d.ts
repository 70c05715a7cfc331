// The types of dom.js, for the checked modules that use it.

export type Child = Node | string | number | false | null | undefined | Child[];
export type Attributes = Record<string, unknown>;

export function h(spec: string, attributes?: Attributes | Child, ...children: Child[]): HTMLElement;
export function fill<Filled extends Element>(element: Filled, ...children: Child[]): Filled;
export function refill(element: Element, inputs: unknown, build: () => Child): void;
export function button(
  spec: string,
  attributes: Attributes & { onclick: (event: MouseEvent) => unknown; why?: string | false | null },
  ...children: Child[]
): HTMLButtonElement;
export function toast(text: string): void;
export function dialog(title: string, body: Child, closeLabel?: string): HTMLDialogElement;
export function askFirst(
  question: { title: string; text: string; yes: string; no: string },
  act: () => unknown,
): HTMLDialogElement;
export function calm(): boolean;
export function sleep(milliseconds: number): Promise<void>;
export function percent(share: number): string;
export function numeral(number: number | string): string;
export function signed(number: number): string;
export function quoted(text: string): HTMLElement;
export function range(first: number, last: number): number[];
export function face(code: string, alt?: string): HTMLElement;
export function meter(share: number): HTMLElement;
export function chips<Value>(
  legend: string,
  options: [Value, Child][],
  chosen: Value,
  choose: (value: Value) => unknown,
): HTMLElement;
export const tab: { get<Kept>(key: string): Kept | null; set(key: string, value: unknown): void };
