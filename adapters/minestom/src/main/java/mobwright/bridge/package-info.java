/** An adapter's end of the bridge. It knows no server, so that any adapter in Java can use it. */
package mobwright.bridge;
