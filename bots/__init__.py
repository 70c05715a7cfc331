"""The bots: a seat's view goes in, and an action comes out with its explanation."""
