<?xml version="1.0"?>
<!-- Thorn Fence: two hedges pin you, and thorns come between. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <wait>20</wait>
      <fire><direction type="aim">24</direction><speed>3</speed><bullet label="dart-green"/></fire>
      <fire><direction type="aim">-24</direction><speed>3</speed><bullet label="dart-green"/></fire>
      <repeat><times>3</times><action>
        <wait>4</wait>
        <fire><direction type="aim">24</direction><speed>3</speed><bullet label="dart-green"/></fire>
        <fire><direction type="aim">-24</direction><speed>3</speed><bullet label="dart-green"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>30</wait>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>14+20*$rank</times><action>
        <fire><direction type="sequence">360/(14+20*$rank)</direction><speed>1.1</speed><bullet label="orb-pink"/></fire>
      </action></repeat>
      <wait>24-18*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
