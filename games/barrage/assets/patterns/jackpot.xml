<?xml version="1.0"?>
<!-- Jackpot: a fountain of coins, and stars off the walls. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="sequence">137.5</direction><speed>1.1+$rand*0.5</speed><bullet label="orb-gold"/></fire>
      <wait>4-2*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>90</wait>
      <fire><direction type="absolute">180-(200/(4+4*$rank))*(4+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>4+4*$rank</times><action>
        <fire><direction type="sequence">200/(4+4*$rank)</direction><speed>1.5</speed><bullet label="star-pink-bounce"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
