<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
  <context>
    <name>ninefold::desktop::Text</name>
    <message numerus="yes">
      <location filename="../board/digit_pad.cpp"/>
      <source>%n left</source>
      <comment>of a digit</comment>
      <translation>
        <numerusform>%n left</numerusform>
        <numerusform>%n left</numerusform>
      </translation>
    </message>
  </context>
</TS>
