"""NIST's DUC files of 2001, 2002 and 2004 to 2007. They are loose SGML, so we use patterns."""
