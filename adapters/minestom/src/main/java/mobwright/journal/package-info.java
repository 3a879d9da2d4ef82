/** What a server stores, kept so that a crash at any instant loses nothing. It knows no server. */
package mobwright.journal;
