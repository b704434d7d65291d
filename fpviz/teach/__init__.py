"""Events into frames: narration, pseudocode and exercises."""
