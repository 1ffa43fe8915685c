import { create } from 'zustand';
import type { Localized } from '../../main/service/contract.ts';

interface Toast {
  message: Localized;
  undo?: () => void;
}

export const useToast = create<{ toast?: Toast }>(() => ({}));

export function showToast(toast: Toast): void {
  useToast.setState({ toast });
}

export function hideToast(): void {
  useToast.setState({ toast: undefined });
}
